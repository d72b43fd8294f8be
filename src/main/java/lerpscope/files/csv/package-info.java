/** Reads a game's own recording, or an export, from CSV. */
@NullMarked
package lerpscope.files.csv;

import org.jspecify.annotations.NullMarked;
