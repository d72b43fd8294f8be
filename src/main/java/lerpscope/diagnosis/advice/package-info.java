/** What users read of each cause: its id, its title and its fix. */
@NullMarked
package lerpscope.diagnosis.advice;

import org.jspecify.annotations.NullMarked;
