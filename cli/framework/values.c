/* What was given on a parsed command line. */
#include "framework/call.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const cli_setting *last_setting(const cli_call *call, const char *name) {
    for (size_t i = call->setting_count; i-- > 0;)
        if (strcmp(call->settings[i].option->name, name) == 0)
            return &call->settings[i];
    return NULL;
}

bool cli_has(const cli_call *call, const char *name) {
    return last_setting(call, name) != NULL;
}

const char *cli_value(const cli_call *call, const char *name) {
    const cli_setting *setting = last_setting(call, name);
    return setting ? setting->value : NULL;
}

const char *cli_value_at(const cli_call *call, const char *name, size_t index) {
    for (size_t i = 0; i < call->setting_count; i++)
        if (strcmp(call->settings[i].option->name, name) == 0 && index-- == 0)
            return call->settings[i].value;
    return NULL;
}

uint64_t cli_number(const cli_call *call, const char *name, uint64_t min, uint64_t max,
                    uint64_t fallback) {
    const char *value = cli_value(call, name);
    if (!value)
        return fallback;
    char *end;
    errno = 0;
    uint64_t number = strtoull(value, &end, 10);
    if (isdigit((unsigned char)*value) && !*end && !errno && number >= min && number <= max)
        return number;
    if (max == UINT64_MAX && !errno)
        cli_usage_error(call, "--%s needs a whole number from %" PRIu64 " up, not '%s'", name, min,
                        value);
    cli_usage_error(call, "--%s needs a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                    name, min, max, value);
}

double cli_decimal(const cli_call *call, const char *name, double min, double max,
                   double fallback) {
    const char *value = cli_value(call, name);
    if (!value)
        return fallback;
    char *end;
    double number = strtod(value, &end);
    if (end != value && !*end && number >= min && number <= max)
        return number;
    cli_usage_error(call, "--%s needs a number from %.10g to %.10g, not '%s'", name, min, max,
                    value);
}

int cli_choice(const cli_call *call, const char *name, int fallback) {
    const cli_setting *setting = last_setting(call, name);
    if (!setting)
        return fallback;
    cli_choices *choices = setting->option->choices;
    for (size_t i = 0; choices(i); i++)
        if (strcmp(choices(i), setting->value) == 0)
            return (int)i;
    cli_unknown_choice(call, name, setting->value, choices);
}

const char *cli_operand(const cli_call *call, size_t index) {
    return index < call->operand_count ? call->operands[index] : NULL;
}

char **cli_arguments(const cli_call *call) {
    return call->arguments;
}
