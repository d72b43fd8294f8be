/** The second step of an import: each row's cells, parsed and collected by actor. */
@NullMarked
package lerpscope.io.csv.rows;

import org.jspecify.annotations.NullMarked;
