/** What a detector is given and what it returns. */
@NullMarked
package lerpscope.diagnosis.detector;

import org.jspecify.annotations.NullMarked;
