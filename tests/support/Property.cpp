#include "tests/support/Property.h"

#include <QTest>

#include <sstream>

namespace feelbench::test {

void expectSuccess(const rc::detail::TestResult& result) {
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    QVERIFY2(result.is<rc::detail::SuccessResult>(), message.str().c_str());
}

} // namespace feelbench::test
