#include "core/run/pace.h"

#include "tests/support/suite.h"

namespace lab::test {

class PaceTest : public QObject {
    Q_OBJECT

private slots:
    void anyRunStartsSlowlyAndEndsInHalfAMinute()
    {
        constexpr double frame = 1.0 / 60;
        for (const double strides : {10.0, 100.0, 5'000.0, 720'000.0, 5e7}) {
            EasyPace pace;
            int frames = 0;
            double left = strides;
            while (left > 0) {
                const double before = pace.rate();
                pace.advance(frame, left);
                QVERIFY(pace.rate() >= before);
                QVERIFY(++frames * frame > 3.9 || pace.rate() == EasyPace::slowest);
                left -= pace.rate() * frame;
            }
            QVERIFY(std::abs((frames * frame) - std::min(30.0, strides / EasyPace::slowest)) < 1.5);
        }
    }
};

const bool paceTestAdded = addSuite<PaceTest>(__FILE__);

} // namespace lab::test

#include "pace_test.moc"
