/** The interpolation bugs that can be switched on, one class for each. */
@NullMarked
package lerpscope.presentation.faults;

import org.jspecify.annotations.NullMarked;
