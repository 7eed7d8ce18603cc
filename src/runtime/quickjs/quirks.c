#include "runtime/quickjs/quirks.h"

bool quirks_is_old(JSContext *js, JSValueConst global) {
    JSValue iterator = JS_GetPropertyStr(js, global, "Iterator");
    JS_FreeValue(js, iterator);
    return JS_IsUndefined(iterator);
}

JSClassID quirks_promise_class(JSContext *js) {
    JSValue resolving[2], sample = JS_NewPromiseCapability(js, resolving);
    JSClassID id = JS_GetClassID(sample);
    JS_FreeValue(js, sample);
    JS_FreeValue(js, resolving[0]);
    JS_FreeValue(js, resolving[1]);
    return id;
}

void quirks_catch_globals(JSContext *js, JSValueConst global, JSClassExoticMethods *methods) {
    static JSClassID class_id;
    JS_NewClass(JS_GetRuntime(js), JS_NewClassID(&class_id),
                &(JSClassDef){.class_name = "Object", .exotic = methods});
    JSValue object_prototype = JS_GetPrototype(js, global);
    JSValue catcher = JS_NewObjectProtoClass(js, object_prototype, class_id);
    JS_SetPrototype(js, global, catcher);
    JS_FreeValue(js, catcher);
    JS_FreeValue(js, object_prototype);
}
