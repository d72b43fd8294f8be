/** Turns rotations into tracks, so that the stages which measure positions measure them too. */
@NullMarked
package lerpscope.analysis.channels;

import org.jspecify.annotations.NullMarked;
