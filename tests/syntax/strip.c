// Prints the JavaScript of each text in a JSON array, or why it has none, for types.mjs to check.
//   syntax_strip FILE
#include "syntax/facts/javascript.h"

#include <cJSON.h>
#include <stdio.h>

int main(int argc, char **argv) {
    g_autofree char *json = NULL;
    if (argc != 2 || !g_file_get_contents(argv[1], &json, NULL, NULL))
        g_error("usage: syntax_strip FILE");
    cJSON *texts = cJSON_Parse(json), *results = cJSON_CreateArray(), *text;
    cJSON_ArrayForEach(text, texts) {
        Problem problem = {0};
        g_autofree char *code = javascript_pin_language(g_strdup(text->valuestring), "ts");
        g_autofree char *javascript = javascript_of(code, &problem);
        cJSON *result = cJSON_CreateObject();
        cJSON_AddStringToObject(result, javascript ? "code" : "refusal",
                                javascript ? javascript : problem.message);
        cJSON_AddNumberToObject(result, "line", problem.line);
        cJSON_AddItemToArray(results, result);
        g_free(problem.message);
    }
    g_autofree char *output = cJSON_PrintUnformatted(results);
    puts(output);
    cJSON_Delete(texts);
    cJSON_Delete(results);
    return 0;
}
