/** What is worth knowing of a recording, and is no fault of its blend. */
@NullMarked
package lerpscope.diagnosis.notes;

import org.jspecify.annotations.NullMarked;
