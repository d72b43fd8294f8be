/** The last step of an import: the collected rows become frames, ticks and tracks. */
@NullMarked
package lerpscope.io.csv.tracks;

import org.jspecify.annotations.NullMarked;
