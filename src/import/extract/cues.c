#include "import/extract/cues.h"

#include "base/word_list.h"

#include <glib.h>

// Lists of stems. A space before a stem ties it to the start of a word, and one after it to
// the end; scripts that do not space their words have neither.
static const char *const STEMS[] = {
    [CUE_ANSWER] = "| answer| ans | output| result| print| logs | logged | order| solution"
                   "| correct| stdout| o p | console | respuesta| salida| imprim| orden| solució"
                   "| resposta| saída| ordem| répons| sortie| résultat| ordre| affich| antwort"
                   "| ausgabe| ergebnis| reihenfolge| lösung| rispost| risultat| odpowied| wynik"
                   "| kolejno| wyświetl| cevap| çıktı| sonuç| jawaban| hasil| kết quả| đáp án"
                   "| ответ| вывод| вывед| результат| поряд| решение| консол| відповід| вивід"
                   "| вивед|خروجی|پاسخ|جواب|ترتیب|الناتج|الإجابة|الجواب|उत्तर|คำตอบ|答案|输出|輸出"
                   "|结果|結果|打印|顺序|順序|出力|答え|正解|정답|출력|결과|순서",
    [CUE_EXPLANATION] =
        "| explan| explain| why | analys| explica| erklär| wyjaśn| объяснен"
        "| пояснен| разбор| почему| чому |توضیح|解析|分析|解释|解釋|解答|解説|해설|설명",
    [CUE_QUESTION] = "| question| puzzle| quiz| exercise| example| problem| challenge| snippet"
                     "| q | pregunta| ejercicio| ejemplo| questão| exercício| exemplo| exemple"
                     "| frage| aufgabe| beispiel| pytanie| zadanie| przykład| soru| задач| задани"
                     "| вопрос| пример| питання| завдання| приклад|سوال|سؤال|题|題|例|문제|예제",
    [CUE_HEDGE] = "| might | may | would | could | think| thought| guess| assum| seem| naive| if "
                  "| not | t | no | never | wrong| incorrect| mistak| instead| rather| but "
                  "| want| desir| goal| without| unless| suppos| old| previous| earlier| legacy"
                  "| version| queue| stack| written| schedul| change| remov| replac"
                  "| many | most | my | your | si | podría| sería| incorrect| errad| esperar"
                  "| não | pas | nicht | falsch| wenn | nie | jeśli| błęd| не | если | бы | может"
                  "| кажет| казал| дума| ошиб| неправ| неверн| стар| верси| очеред| стек| якщо "
                  "| черг|اگر|اشتباه|如果|假如|以为|认为|觉得|可能|也许|不是|不对|错误|错的|猜|想要"
                  "|希望|改|去掉|之前|以前|以下版本|版本|旧|队列|栈|もし|間違|만약|오답|예상|❌|✗|✘",
    [CUE_WISH] = "| expect| should| esperad| attendu| erwartet| oczekiw| ожида| долж| очікув"
                 "|期望|期待|预期|应该|要求|기대",
    [CUE_TASK] = "| fix| rewrit| modify| implement| so that | make it | make the | impossible"
                 "| cannot | not possible| corrig| modific| исправ| измени| перепи| реализ"
                 "| виправ|修改|改造|改写|改进|实现|使其|使得|不可能|수정",
};

// Lower case, with a space at each end and in place of each run of punctuation or digits.
static char *spaced_words(const char *text, size_t length) {
    GString *words = g_string_new(" ");
    for (const char *at = text; at < text + length; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (letter < 0x80 ? g_ascii_isalpha(letter)
                          : g_unichar_isgraph(letter) && !g_unichar_ispunct(letter))
            g_string_append_unichar(words, g_unichar_tolower(letter));
        else if (g_unichar_type(letter) == G_UNICODE_OTHER_SYMBOL)
            g_string_append_unichar(g_string_append_unichar(words, letter), ' ');
        else if (words->str[words->len - 1] != ' ')
            g_string_append_c(words, ' ');
    }
    return g_string_free(g_string_append_c(words, ' '), FALSE);
}

bool cues_in(Cue cue, const char *text, size_t length) {
    g_autofree char *spaced = spaced_words(text, length);
    return word_list_occurs(STEMS[cue], spaced);
}

bool cues_in_text(Cue cue, const char *text) {
    return text && cues_in(cue, text, strlen(text));
}

bool cues_is_card_back(const char *text, size_t length) {
    g_autofree char *spaced = spaced_words(text, length);
    return word_list_has("a back", g_strstrip(spaced));
}
