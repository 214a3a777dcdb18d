/* CaDiCaL behind sudoku_sat. This is C++ only so that no exception reaches C: CaDiCaL's own C
 * interface lets std::bad_alloc through. */
#include <sudoku/sat.h>

#include <cadical.hpp>

namespace {

constexpr int satisfiable = 10, unsatisfiable = 20;

struct Formula final : CaDiCaL::Terminator {
    CaDiCaL::Solver solver;
    bool (*cancel)(void *context) = nullptr;
    void *context = nullptr;

    Formula() {
        solver.set("quiet", 1);
        solver.connect_terminator(this);
    }

    bool terminate() override {
        return cancel(context);
    }
};

void *open_formula(void *) noexcept {
    try {
        return new Formula;
    } catch (...) {
        return nullptr;
    }
}

void close_formula(void *formula) noexcept {
    delete static_cast<Formula *>(formula);
}

bool add_clauses(void *formula, const int32_t *literals, size_t count) noexcept {
    try {
        for (size_t i = 0; i < count; i++)
            static_cast<Formula *>(formula)->solver.add(literals[i]);
        return true;
    } catch (...) {
        return false;
    }
}

sudoku_sat_answer solve(void *handle, const int32_t *assumptions, size_t count,
                        bool (*cancel)(void *context), void *context) noexcept {
    Formula &formula = *static_cast<Formula *>(handle);
    formula.cancel = cancel;
    formula.context = context;
    try {
        for (size_t i = 0; i < count; i++)
            formula.solver.assume(assumptions[i]);
        int status = formula.solver.solve();
        if (status == satisfiable)
            formula.solver.val(1); /* the first look completes the model, which allocates */
        return status == satisfiable     ? SUDOKU_SAT_SATISFIABLE
               : status == unsatisfiable ? SUDOKU_SAT_UNSATISFIABLE
                                         : SUDOKU_SAT_CANCELLED;
    } catch (...) {
        return SUDOKU_SAT_FAILED;
    }
}

bool value(void *formula, int32_t variable) noexcept {
    return static_cast<Formula *>(formula)->solver.val(variable) > 0;
}

} // namespace

const sudoku_sat *sudoku_sat_cadical(void) {
    static const sudoku_sat engine = {sizeof engine, nullptr, open_formula, close_formula,
                                      add_clauses,   solve,   value};
    return &engine;
}
