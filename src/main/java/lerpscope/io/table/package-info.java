/** Rows and numbers from delimited text, however it was saved. */
@NullMarked
package lerpscope.io.table;

import org.jspecify.annotations.NullMarked;
