/** Switching a bug on and going to where it shows. */
@NullMarked
package lerpscope.ui.model.demo;

import org.jspecify.annotations.NullMarked;
