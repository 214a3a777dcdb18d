/* Hints, explanations and lessons: as the command line's JSON, or as frames to draw. */
#include <stdlib.h>

#include "module.h"

static void put_technique(const char *key, const sudoku_technique *technique) {
    web_open(key, '{');
    web_string("name", technique->name);
    web_string("title", technique->title);
    web_string("summary", technique->summary);
    web_close('}');
}

const char *web_techniques(void) {
    web_open(NULL, '[');
    for (size_t i = 0; sudoku_technique_at(i); i++)
        put_technique(NULL, sudoku_technique_at(i));
    web_close(']');
    return web_answer(SUDOKU_OK);
}

static void put_houses(const char *key, const sudoku_geometry *geometry, const sudoku_step *step,
                       sudoku_house_role role) {
    web_open(key, '[');
    for (int house = 0; house < sudoku_geometry_houses(geometry); house++)
        if (sudoku_step_house_role(step, house) == role)
            web_number(NULL, house);
    web_close(']');
}

static void put_links(const sudoku_step *step) {
    size_t count = sudoku_step_links(step, NULL, 0);
    sudoku_link *links = calloc(count + 1, sizeof *links);
    if (!links) {
        web_out.failed = true;
        return;
    }
    sudoku_step_links(step, links, count);
    web_open("links", '[');
    for (size_t i = 0; i < count; i++) {
        const sudoku_node *from = &step->proof.nodes[links[i].from];
        const sudoku_node *to = &step->proof.nodes[links[i].to];
        web_open(NULL, '{');
        web_candidates("from", from->candidates, from->candidate_count);
        web_candidates("to", to->candidates, to->candidate_count);
        web_boolean("strong", links[i].strong);
        web_close('}');
    }
    web_close(']');
    free(links);
}

static void put_step(const sudoku_geometry *geometry, const sudoku_step *step) {
    web_open("step", '{');
    put_technique("technique", step->technique);
    sudoku_step_where(geometry, NULL, step, &web_scratch);
    web_put_scratch("where");
    sudoku_step_sentence(geometry, NULL, step, &web_scratch);
    web_put_scratch("text");
    sudoku_step_eureka(geometry, NULL, step, &web_scratch);
    web_put_scratch("eureka");
    web_candidates("placements", step->placements, step->placement_count);
    web_candidates("eliminations", step->eliminations, step->elimination_count);
    web_open("pattern", '[');
    for (uint32_t i = 0; i < step->mark_count; i++)
        web_candidate(step->marks[i].candidate, sudoku_role_name(step->marks[i].role));
    web_close(']');
    put_houses("base", geometry, step, SUDOKU_HOUSE_BASE);
    put_houses("cover", geometry, step, SUDOKU_HOUSE_COVER);
    put_links(step);
    web_close('}');
}

/* One frame before each step, and one after the last. */
static void put_frames(const sudoku_explanation *explanation) {
    const sudoku_geometry *geometry = explanation->start.geometry;
    uint8_t digits[SUDOKU_MAX_CELLS];
    uint32_t candidates[SUDOKU_MAX_CELLS];
    sudoku_position_digits(&explanation->start, digits);
    sudoku_position_candidates(&explanation->start, candidates);
    web_open("frames", '[');
    for (size_t i = 0; i <= explanation->step_count; i++) {
        web_open(NULL, '{');
        web_digits("digits", digits, sudoku_geometry_cells(geometry));
        web_sets("candidates", candidates, sudoku_geometry_cells(geometry));
        if (i < explanation->step_count) {
            put_step(geometry, &explanation->steps[i]);
            sudoku_step_apply(geometry, &explanation->steps[i], digits, candidates);
        }
        web_close('}');
    }
    web_close(']');
}

static void put_illustration(const char *key, const sudoku_explanation *explanation) {
    web_open(key, '{');
    web_string("status", sudoku_outcome_name(explanation->outcome));
    sudoku_explanation_outcome(explanation, NULL, &web_scratch);
    web_put_scratch("ending");
    sudoku_explanation_summary(explanation, &web_scratch);
    web_put_scratch("summary");
    web_put_position("position", &explanation->start, NULL);
    put_frames(explanation);
    web_close('}');
}

const char *web_explain(const char *techniques, bool hint, bool all, bool illustrated) {
    sudoku_logic_options ladder = {.size = sizeof ladder, .techniques = techniques};
    sudoku_explain_options options = {.size = sizeof options, .all = all, .budget = web_budget};
    sudoku_logic *logic = NULL;
    const sudoku_explanation *explanation;
    sudoku_status status = sudoku_logic_create(&ladder, &logic, &web_error);
    if (status == SUDOKU_OK)
        status = (hint ? sudoku_hint : sudoku_explain)(logic, &web_taken()->position, &options,
                                                       &explanation, &web_error);
    if (status == SUDOKU_OK && illustrated)
        put_illustration(NULL, explanation);
    else if (status == SUDOKU_OK)
        sudoku_explanation_json(explanation, web_taken()->alphabet, SUDOKU_REVEAL_STEP, &web_out);
    sudoku_logic_free(logic);
    return web_answer(status);
}

const char *web_lesson(const char *name) {
    const sudoku_technique *technique = sudoku_technique_find(name);
    if (!technique)
        return web_refuse(SUDOKU_ERROR_ARGUMENT, "there is no technique \"%s\"", name);
    sudoku_logic *logic = NULL;
    const sudoku_explanation *example;
    const char *text;
    sudoku_status status = sudoku_logic_create(NULL, &logic, &web_error);
    if (status == SUDOKU_OK)
        status = sudoku_lesson(logic, technique, &text, &example, &web_error);
    if (status == SUDOKU_OK) {
        web_open(NULL, '{');
        put_technique("technique", technique);
        web_string("text", text);
        put_illustration("example", example);
        web_close('}');
    }
    sudoku_logic_free(logic);
    return web_answer(status);
}
