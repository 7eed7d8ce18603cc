// Where else a program could run, by its names alone.
#pragma once

#include "syntax/facts/survey.h"

// How many of the program's free names only `host` has. One that it tests for does not count.
int names_only_on(Host host, const Survey *survey);

// Whether a script could run as a module, and might then print something else.
bool may_differ_as_module(const Survey *survey);
