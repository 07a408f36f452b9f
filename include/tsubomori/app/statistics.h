// The statistics behind the report of `simulate`.
#pragma once

typedef struct {
    double low, high;
} Interval;

// Wilson's 95% interval for a proportion; from 0 to 1 if there were no trials.
Interval wilson_interval(int successes, int trials);

// The exact two-sided sign test: how often a fair coin would split this unevenly. On wins and
// losses it is McNemar's test.
double sign_test(int ups, int downs);
