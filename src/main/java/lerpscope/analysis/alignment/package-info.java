/** Stage 3: which moment of the simulation each frame shows. */
@NullMarked
package lerpscope.analysis.alignment;

import org.jspecify.annotations.NullMarked;
