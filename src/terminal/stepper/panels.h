// The middle of the stepper's screen: the code, the console, the stack and the queues.
#pragma once

#include "terminal/stepper/canvas.h"
#include "terminal/stepper/scene.h"

void panels_draw(const Scene *scene, Rect area);
