/* Spending a caller's budget. */
#ifndef SDK_BASE_METER_H
#define SDK_BASE_METER_H

#include <sudoku/base.h>

typedef struct sdk_meter {
    sudoku_budget budget;
    uint64_t spent;
    uint64_t next_check;
    uint64_t poll_interval;
    bool exhausted;
} sdk_meter;

/* Choose `poll_interval`, the work between calls of `cancel`, to take about a millisecond. */
static inline sdk_meter sdk_meter_start(const sudoku_budget *budget, uint64_t poll_interval) {
    return (sdk_meter){.budget = *budget, .poll_interval = poll_interval};
}

bool sdk_meter_check(sdk_meter *meter);

/* False once the budget is spent or the caller has cancelled, and from then on. */
static inline bool sdk_meter_spend(sdk_meter *meter, uint64_t work) {
    meter->spent += work;
    return meter->spent < meter->next_check || sdk_meter_check(meter);
}

#endif
