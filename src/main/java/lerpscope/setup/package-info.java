/** A scenario with its inputs and the settings of A and B, and what turns those into recordings and sweeps. */
@NullMarked
package lerpscope.setup;

import org.jspecify.annotations.NullMarked;
