#pragma once

namespace sitrep {

/// From now on Ctrl-C, and a request to terminate, only set a flag. Asking again a few seconds later ends the program.
/// A reader that goes away makes writing fail, and no longer ends the program with its temporary files left behind.
void catch_interrupts();

bool is_interrupted();

}  // namespace sitrep
