// Baseline for --tolerance: the checker that a teacher would write. Build: c++ -O2
// Usage: checker OUTPUT ANSWER
#include <algorithm>
#include <cmath>
#include <fstream>

int main(int, char **files) {
    std::ifstream output(files[1]), answer(files[2]);
    double found, expected;
    while (answer >> expected) {
        if (!(output >> found)) return 1;
        if (std::abs(found - expected) > 1e-6 * std::max(1.0, std::abs(expected))) return 1;
    }
    return output >> found ? 1 : 0;
}
