#include "tsubomori/app/statistics.h"

#include "tsubomori/base/numbers.h"

#include <math.h>

Interval wilson_interval(int successes, int trials)
{
    if (trials == 0)
        return (Interval){0, 1};
    const double z = 1.959964;
    const double failures = trials - successes;
    const double centre = (successes + z * z / 2) / (trials + z * z);
    const double reach = z * sqrt(successes * failures / trials + z * z / 4) / (trials + z * z);
    return (Interval){fmax(0, centre - reach), fmin(1, centre + reach)};
}

double sign_test(int ups, int downs)
{
    const int tosses = ups + downs;
    const int fewer = min_int(ups, downs);
    // The tail is summed from its largest term down, so that no term overflows.
    double term =
        exp(lgamma(tosses + 1) - lgamma(fewer + 1) - lgamma(tosses - fewer + 1) - tosses * log(2));
    double tail = 0;
    for (int k = fewer; k >= 0 && term > 0; k--) {
        tail += term;
        term *= (double)k / (tosses - k + 1);
    }
    return fmin(1, 2 * tail);
}
