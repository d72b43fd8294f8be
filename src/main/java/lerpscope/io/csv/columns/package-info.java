/** The first step of an import: which of the file's columns holds what. */
@NullMarked
package lerpscope.io.csv.columns;

import org.jspecify.annotations.NullMarked;
