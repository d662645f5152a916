#include "app/App.h"

int main(int argc, char** argv) {
    return orrery::App().Run(argc, argv);
}
