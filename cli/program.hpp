#pragma once

#include <span>
#include <string>

#include "cli/console.hpp"
#include "cli/exit_status.hpp"

namespace damka {

/// The whole program. The arguments are those after its name.
ExitStatus run_program(std::span<const std::string> arguments, Console& console);

}  // namespace damka
