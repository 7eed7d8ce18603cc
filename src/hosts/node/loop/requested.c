#include "hosts/node/loop/requested.h"

#include "hosts/node/loop/loop.h"

bool node_effect_requests(const Effect *effect, Callback callback) {
    if (effect->id != callback.id)
        return false;
    switch (effect->kind) {
    case EFFECT_TIMER_ARM:
    case EFFECT_TIMER_REPEAT:
        return callback.kind == CALLBACK_TIMER;
    case EFFECT_IMMEDIATE_SET:
        return callback.kind == CALLBACK_IMMEDIATE;
    case EFFECT_FILE_REQUEST:
    case EFFECT_WORK_REQUEST:
    case EFFECT_NETWORK_REQUEST:
        return callback.kind == CALLBACK_REQUEST;
    default:
        return false;
    }
}
