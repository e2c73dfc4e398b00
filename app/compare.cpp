#include "app/commands.h"
#include "app/request.h"
#include "app/terminal.h"
#include "core/classroom/growth/growth_report.h"

namespace lab {
namespace {

Result<Growth> growOnTerminal(const Growth &plan)
{
    TerminalWatch watch;
    return measureGrowth(plan, {[&](const QString &title) { return watch.supervisor(title); }});
}

Result<QString> reportOfCompare(const Invocation &invocation, const Job &job, TextFormat format)
{
    if (invocation.grow)
        return planGrowth(job, *invocation.grow, invocation.vary.value_or(QString()))
            .and_then(growOnTerminal)
            .map([&](const Growth &growth) { return growthReport(growth, format); });
    return compareOnTerminal(job, invocation.vary).map([&](const Comparison &comparison) {
        return comparisonReport(comparison, format);
    });
}

} // namespace

Result<> runCompare(const Invocation &invocation)
{
    return formatOf(invocation).and_then([&](TextFormat format) {
        return jobOf(invocation)
            .and_then([&](const Job &job) { return reportOfCompare(invocation, job, format); })
            .and_then([&](const QString &report) { return deliver(invocation, report); });
    });
}

} // namespace lab
