orrery_layer(scenes ABOVE nclgl)
