#pragma once

#include <QTest>

#include <fmt/format.h>

#include <cmath>

namespace feelbench::test {

/// Fails the current test, with both numbers, unless they are within `tolerance`. NaN is near nothing.
inline bool verifyNear(double actual, double expected, double tolerance, const char* expression,
                       const char* file, int line) {
    if (std::abs(actual - expected) <= tolerance)
        return true;
    QTest::qFail(fmt::format("{} is {}, not {} ± {}", expression, actual, expected, tolerance).c_str(), file,
                 line);
    return false;
}

} // namespace feelbench::test

#define VERIFY_NEAR(actual, expected, tolerance)                                                             \
    do {                                                                                                     \
        if (!feelbench::test::verifyNear(actual, expected, tolerance, #actual, __FILE__, __LINE__))          \
            return;                                                                                          \
    } while (false)
