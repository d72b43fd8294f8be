/** Stage 6: weighs the detectors' evidence and joins it into findings. It knows no cause by name. */
@NullMarked
package lerpscope.diagnosis.ranking;

import org.jspecify.annotations.NullMarked;
