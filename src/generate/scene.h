// The words of one generated puzzle. They come from one setting, such as a kitchen, so that its
// names, labels and values belong together.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    SCENE_NOUN,    // what its things have in common: dish
    SCENE_ACTION,  // stir
    SCENE_THING,   // soup
    SCENE_QUALITY, // hot
    SCENE_TROUBLE, // burnt
    SCENE_PART_COUNT,
} ScenePart;

enum { SCENE_MAX_WORDS = 12 };

// Plain data: a copy remembers which words were left.
typedef struct {
    struct {
        const char *words[SCENE_MAX_WORDS]; // static; those that are left come first
        int count, left;
    } parts[SCENE_PART_COUNT];
} Scene;

// The productions of the rule `scene`, as an array of Scene that lasts as long as the program.
const GArray *scene_all(void);

// False if `name` is not how the grammar refers to a part.
bool scene_part_named(const char *name, ScenePart *part);

// Gives no word twice until the part has run out.
const char *scene_take(Scene *scene, GRand *rand, ScenePart part);

// Fills `labels` with actions and things that have not been taken. False if too few are left.
bool scene_take_labels(Scene *scene, GRand *rand, int count, const char **labels);
