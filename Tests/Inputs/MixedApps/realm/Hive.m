#import <Realm/Realm.h>

@interface Hive : RLMObject
@property NSString *queen;
@end

@interface Apiary : NSObject
@end

@implementation Apiary

- (void)inspect {
    Hive *hive = [[Hive allObjects] firstObject];
    [self performSelectorInBackground:@selector(mark:) withObject:hive];  // expect: model-captured-across-queues
}

- (void)inspectFrozen {
    Hive *hive = [[[Hive allObjects] firstObject] freeze];
    [self performSelectorInBackground:@selector(mark:) withObject:hive];
}

- (void)mark:(Hive *)hive {
    NSLog(@"%@", hive.queen);
}

@end
