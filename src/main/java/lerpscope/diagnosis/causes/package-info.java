/** Stage 5: one detector for each cause. */
@NullMarked
package lerpscope.diagnosis.causes;

import org.jspecify.annotations.NullMarked;
