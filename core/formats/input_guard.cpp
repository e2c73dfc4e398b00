#include "core/formats/input_guard.h"

#include "core/base/text.h"
#include "core/formats/text_file.h"

#include <QFileInfo>

#include <filesystem>

namespace lab {

Result<> checkNotAnInput(const QString &output, const QStringList &inputs)
{
    // A terminal or a pipe can be both read and written, and loses nothing.
    const QFileInfo target(output);
    const auto isTarget = [&](const QString &input) {
        std::error_code missing;
        return std::filesystem::equivalent(target.filesystemFilePath(), QFileInfo(input).filesystemFilePath(),
                                           missing);
    };
    if (!target.isFile() || std::ranges::none_of(inputs, isTarget))
        return {};
    return failure(
        inFile(output, {Text::tr("This file is an input, and writing would replace it. Choose another name."),
                        "output"}));
}

} // namespace lab
