// The stepper's whole screen.
#pragma once

#include "terminal/stepper/scene.h"

void screen_draw(const Scene *scene);
