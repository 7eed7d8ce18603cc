// A grade as JSON. docs/exercises.md describes the shape.
#pragma once

#include "base/json.h"
#include "tutor/grade/grade.h"

cJSON *grade_as_json(const Grade *grade);
