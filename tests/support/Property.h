#pragma once

#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

namespace feelbench::test {

/// Fails the current test, with the shrunk counterexample, unless the result is a success.
void expectSuccess(const rc::detail::TestResult& result);

/// Checks a RapidCheck property on the same `cases` random inputs every time.
template <class Property>
void checkProperty(Property&& property, int cases = 200) {
    rc::detail::TestParams params;
    params.seed = 1;
    params.maxSuccess = cases;
    rc::detail::TestListenerAdapter silent;
    expectSuccess(rc::detail::checkTestable(std::forward<Property>(property), rc::detail::TestMetadata(),
                                            params, silent));
}

} // namespace feelbench::test
