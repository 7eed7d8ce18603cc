#include "generate/scene.h"

#include "generate/grammar.h"

#include <string.h>

static const char *const PART_NAMES[SCENE_PART_COUNT] = {
    [SCENE_NOUN] = "noun",       [SCENE_ACTION] = "action",   [SCENE_THING] = "thing",
    [SCENE_QUALITY] = "quality", [SCENE_TROUBLE] = "trouble",
};

bool scene_part_named(const char *name, ScenePart *part) {
    for (*part = 0; *part < SCENE_PART_COUNT; ++*part) {
        if (g_str_equal(name, PART_NAMES[*part]))
            return true;
    }
    return false;
}

static Scene read_scene(const char *text) {
    Scene scene = {0};
    g_autofree char *copy = g_strdup(text);
    for (char *rest = copy, *line; (line = strsep(&rest, "\n"));) {
        const char *name = strsep(&line, " ");
        ScenePart part;
        if (!scene_part_named(name, &part))
            g_error("a scene has the unknown part %s", name);
        int count = 0;
        while (line) {
            g_assert(count < SCENE_MAX_WORDS);
            scene.parts[part].words[count++] = g_intern_string(strsep(&line, " "));
        }
        scene.parts[part].count = scene.parts[part].left = count;
    }
    return scene;
}

const GArray *scene_all(void) {
    static GArray *scenes;
    if (!scenes) {
        scenes = g_array_new(false, false, sizeof(Scene));
        const GArray *rule = grammar_rule("scene");
        for (guint i = 0; i < rule->len; i++) {
            Scene scene = read_scene(g_array_index(rule, Production, i).text);
            g_array_append_val(scenes, scene);
        }
    }
    return scenes;
}

const char *scene_take(Scene *scene, GRand *rand, ScenePart part) {
    const char **words = scene->parts[part].words;
    int *left = &scene->parts[part].left;
    if (!*left)
        *left = scene->parts[part].count;
    int index = g_rand_int_range(rand, 0, *left);
    const char *word = words[index];
    words[index] = words[--*left];
    return words[*left] = word;
}

bool scene_take_labels(Scene *scene, GRand *rand, int count, const char **labels) {
    const int *actions = &scene->parts[SCENE_ACTION].left;
    const int *things = &scene->parts[SCENE_THING].left;
    if (*actions + *things < count)
        return false;
    // Words of one part read as a list, where a mixture reads as noise.
    bool prefers_things = *things >= count && g_rand_int_range(rand, 0, 3) == 0;
    for (int i = 0; i < count; i++)
        labels[i] =
            scene_take(scene, rand, prefers_things || !*actions ? SCENE_THING : SCENE_ACTION);
    return true;
}
