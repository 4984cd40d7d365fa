#import <CoreData/CoreData.h>

@interface Tree : NSManagedObject
@property (nonatomic) NSInteger yield;
@end

@interface Orchard : NSObject
@property (nonatomic, strong) NSPersistentContainer *container;
@end
