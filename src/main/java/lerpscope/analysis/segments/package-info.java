/** Stage 2: the one owner of pauses, freezes, stalls, slow motion and jumps. All later stages, and the charts, ask it. */
@NullMarked
package lerpscope.analysis.segments;

import org.jspecify.annotations.NullMarked;
