#include "worker-request.h"

#include <string.h>

const CaromForecastQuery *carom_forecast_query_new(const CaromForecastRequest *request)
{
    if (!request)
        return NULL;
    size_t key_bytes = request->key_count * sizeof(CaromKey);
    CaromForecastQuery *wish = g_malloc0(sizeof *wish + key_bytes);
    atomic_init(&wish->references, 1);
    wish->request = *request;
    wish->request.keys = key_bytes ? memcpy(wish->keys, request->keys, key_bytes) : NULL;
    if (request->trial) {
        wish->trial = *request->trial;
        wish->request.trial = &wish->trial;
        if (wish->trial.kind == CAROM_CHANGE_PUT)
            carom_object_ref(wish->trial.object);
    }
    return wish;
}

void carom_forecast_query_unref(const CaromForecastQuery *wish)
{
    if (!wish || !shared_release(&wish->references))
        return;
    if (wish->trial.kind == CAROM_CHANGE_PUT)
        carom_object_unref(wish->trial.object);
    g_free((CaromForecastQuery *)wish);
}

bool carom_forecast_query_matches(const CaromForecastQuery *wish,
                                  const CaromForecastRequest *request)
{
    if (!wish || !request)
        return !wish && !request;
    const CaromForecastRequest *own = &wish->request;
    return !own->trial && !request->trial && own->impacts == request->impacts &&
           own->paths == request->paths && own->follow_struck == request->follow_struck &&
           own->everybody == request->everybody && own->key_count == request->key_count &&
           (!own->key_count ||
            !memcmp(own->keys, request->keys, own->key_count * sizeof(CaromKey)));
}

void carom_worker_request_assign(CaromWorkerRequest *order, const CaromWorkerRequest *source)
{
    if (source->run)
        carom_run_ref(source->run);
    if (source->wish)
        shared_retain(&source->wish->references);
    carom_run_unref(order->run);
    carom_forecast_query_unref(order->wish);
    *order = *source;
}

void carom_frame_result_free(CaromFrameResult *shot)
{
    if (!shot)
        return;
    carom_frame_unref(shot->frame);
    carom_paths_unref(shot->trails);
    carom_paths_unref(shot->forecast);
    g_free(shot);
}
