/** Recordings as CSV: written in one pass, and read by way of columns, then rows, then tracks. */
@NullMarked
package lerpscope.io.csv;

import org.jspecify.annotations.NullMarked;
