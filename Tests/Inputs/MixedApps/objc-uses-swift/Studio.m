#import "Studio-Swift.h"

void Finish(Kiln *kiln) {
    Pot *pot = [kiln newPot];
    NSString *glaze = pot.glaze;
    [kiln fire:^{
        NSLog(@"%@", glaze);
        NSLog(@"%@", pot.glaze);  // expect: model-captured-across-queues
    }];
}
