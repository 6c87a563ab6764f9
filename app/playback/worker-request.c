/* Copies and frees what passes between the playback and its worker. */
#include "worker-request.h"

#include <string.h>

const CaromForecastQuery *carom_forecast_query_new(const CaromForecastRequest *request)
{
    if (!request)
        return NULL;
    size_t key_bytes = request->key_count * sizeof(CaromKey);
    CaromForecastQuery *query = g_malloc0(sizeof *query + key_bytes);
    atomic_init(&query->references, 1);
    query->request = *request;
    query->request.keys = key_bytes ? memcpy(query->keys, request->keys, key_bytes) : NULL;
    if (request->trial) {
        query->trial = *request->trial;
        query->request.trial = &query->trial;
        if (query->trial.kind == CAROM_CHANGE_PUT)
            carom_object_ref(query->trial.object);
    }
    return query;
}

void carom_forecast_query_unref(const CaromForecastQuery *query)
{
    if (!query || !shared_release(&query->references))
        return;
    if (query->trial.kind == CAROM_CHANGE_PUT)
        carom_object_unref(query->trial.object);
    g_free((CaromForecastQuery *)query);
}

bool carom_forecast_query_matches(const CaromForecastQuery *query,
                                  const CaromForecastRequest *request)
{
    if (!query || !request)
        return !query && !request;
    const CaromForecastRequest *own = &query->request;
    return !own->trial && !request->trial && own->impacts == request->impacts &&
           own->paths == request->paths && own->follow_struck == request->follow_struck &&
           own->everybody == request->everybody && own->key_count == request->key_count &&
           (!own->key_count ||
            !memcmp(own->keys, request->keys, own->key_count * sizeof(CaromKey)));
}

void carom_worker_request_assign(CaromWorkerRequest *request, const CaromWorkerRequest *source)
{
    if (source->run)
        carom_run_ref(source->run);
    if (source->query)
        shared_retain(&source->query->references);
    carom_run_unref(request->run);
    carom_forecast_query_unref(request->query);
    *request = *source;
}

void carom_frame_result_free(CaromFrameResult *result)
{
    if (!result)
        return;
    carom_frame_unref(result->frame);
    carom_paths_unref(result->trails);
    carom_paths_unref(result->forecast);
    g_free(result);
}
