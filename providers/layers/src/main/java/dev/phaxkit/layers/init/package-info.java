/** Set a repository up for phax-layers: its rules, its entries in phax.json and a scenario. */
@NullMarked
package dev.phaxkit.layers.init;

import org.jspecify.annotations.NullMarked;
