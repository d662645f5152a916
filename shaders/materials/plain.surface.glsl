// A material's own surface shader takes the place of this file. `surface` arrives as the material
// and its maps describe it. The inputs of lib/material.glsl, `view` and `material` are at hand.
void shadeSurface(inout Surface surface, inout float alpha) {}
