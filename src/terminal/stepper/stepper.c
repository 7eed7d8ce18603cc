#include "terminal/stepper/stepper.h"

#include "base/error.h"
#include "terminal/stepper/canvas.h"
#include "terminal/stepper/screen.h"

#define NCURSES_NOMACROS
#include <curses.h>

enum { CONTROL_C = 3, CONTROL_D = 4, ESCAPE = 27 };

static const struct {
    int forwards, backwards;
    Stride stride;
} MOVES[] = {
    {KEY_RIGHT, KEY_LEFT, STRIDE_STEP},
    {'l', 'h', STRIDE_STEP},
    {' ', KEY_BACKSPACE, STRIDE_STEP},
    {'\n', 'b', STRIDE_STEP},
    {KEY_DOWN, KEY_UP, STRIDE_CALLBACK},
    {'j', 'k', STRIDE_CALLBACK},
    {'t', 'T', STRIDE_TASK},
    {KEY_NPAGE, KEY_PPAGE, STRIDE_TASK},
    {'p', 'P', STRIDE_PRINT},
    {KEY_END, KEY_HOME, STRIDE_ALL},
    {'G', 'g', STRIDE_ALL},
};

// Returns false to leave.
static bool press(Scene *scene, int key) {
    if (key == KEY_RESIZE)
        return true;
    bool closes_help = scene->shows_help;
    scene->shows_help = key == '?' && !closes_help;
    for (size_t i = 0; i < G_N_ELEMENTS(MOVES); i++)
        if (key == MOVES[i].forwards || key == MOVES[i].backwards)
            scene_move(scene, MOVES[i].stride, key == MOVES[i].forwards ? 1 : -1);
    if (key == 'o' || key == 'O')
        scene_switch_order(scene, key == 'o' ? 1 : -1);
    if (key == 'm')
        scene_return_to_mistake(scene);
    return key >= 0 && key != 'q' && key != 'Q' && key != CONTROL_C && key != CONTROL_D &&
           (key != ESCAPE || closes_help);
}

bool stepper_run(Simulator *simulator, const StepperStart *start, GError **error) {
    g_autoptr(Scene) scene = scene_new(simulator, start);
    if (!scene) {
        g_set_error(error, LOOPDRILL_ERROR, ERROR_INPUT, "This order could not be traced.");
        return false;
    }
    g_autoptr(Canvas) canvas = canvas_open(error);
    if (!canvas)
        return false;
    do
        screen_draw(scene);
    while (press(scene, canvas_wait_for_key()));
    return true;
}
