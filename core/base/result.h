#pragma once

#include <QString>
#include <tl/expected.hpp>

namespace lab {

/// Bad input, in words for the user.
struct Error {
    QString message;
    /// The option at fault, if there is one, so that the message can stand beside its field.
    QString option;
    /// What to type where the cause is a choice left open. The window has controls for it instead.
    QString advice;
};

template <class T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> failure(Error error)
{
    return tl::unexpected<Error>(std::move(error));
}

inline tl::unexpected<Error> failure(QString message, QString option = {})
{
    return failure(Error{std::move(message), std::move(option)});
}

} // namespace lab
