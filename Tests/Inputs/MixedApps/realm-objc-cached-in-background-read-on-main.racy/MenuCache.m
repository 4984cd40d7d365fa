#import <Realm/Realm.h>

@interface Dish : RLMObject
@property NSString *title;
@end

@implementation Dish
@end

@interface MenuCache : NSObject
@end

@implementation MenuCache

- (void)storeTitle:(NSString *)title done:(void (^)(NSString *))done {
    dispatch_async(dispatch_get_global_queue(QOS_CLASS_UTILITY, 0), ^{
        Dish *dish = [[Dish alloc] init];
        dish.title = title;
        RLMRealm *realm = [RLMRealm defaultRealm];
        [realm beginWriteTransaction];
        [realm addObject:dish];
        [realm commitWriteTransaction];
        dispatch_async(dispatch_get_main_queue(), ^{
            done(dish.title); // expect: model-captured-across-queues
        });
    });
}

@end
