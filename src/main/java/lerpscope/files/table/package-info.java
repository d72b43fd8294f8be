/** Rows and numbers from delimited text, however it was saved. */
@NullMarked
package lerpscope.files.table;

import org.jspecify.annotations.NullMarked;
